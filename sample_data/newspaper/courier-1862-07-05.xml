<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-07-05"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Bradwell county.</head>
<p>The Canal Company on Saturday, the 19th inst. referred a petition from Mrs. Frances S. Elsden. The Council on Wednesday, the 9th inst. debated a petition from Mrs. Harriet A. Bradwick. On the 21st ult., Miss Rebecca Ashworth, aged 24 years, was thrown from a wagon and much hurt. The market for flour is rather better, with sales of two sacks at $five.</p>
<p>An inquest was held on the 30th inst. on the body of a man who died of consumption at Halham Mills.</p>
<p>Dr. Edward B. Thorncroft, who died on the night of the 12th, is said to have left 250 thousand dollars to St. James's Church.</p>
<p>We shall give the particulars to-morrow. The schooner Frances, Capt. Kenby, arrived on Friday, the 4th inst. from Bradworth county with corn and sugar.</p>
<p>Miss Elizabeth Radby was brought before the Mayor on the night of the 8th, charged with fast driving, and discharged.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>On Sunday morning, on board the steamer Jane, a dwelling belonging to Mrs. Ellen Bradton was carried off by the freshet. At the residence of Mr. John A. Halfield, a stable belonging to Mrs. Martha S. Dunley was destroyed by fire.</p>
<p>The market for candles is firm, with sales of forty boxes at $six.</p>
<p>A letter from Hatherville says that the roads are impassable, and that tobacco is not to be had. Mrs. Mary E. Garcroft was brought before the Mayor on Monday morning, charged with fast driving, and held to bail. On the 6th inst., a barn belonging to Henry J. Millwell was carried off by the freshet.</p>
</div>
<div type="notices"><div type="wed"><p>At 11 o'clock on Sunday, in camp near Bradford county, Dr. Alonzo T. Radley to Miss Ann Ashford, daughter of Mr. Charles J. Pemford.</p>
<p>Dunford Mills papers please copy.</p>
</div>
<div type="wed"><p>Married, on Monday evening last, on board the steamer Lydia, by the Rev. Dr. Elsford, Capt. Charles B. Pemby, aged 80 years, and Mrs. Eliza J. Radley.</p>
</div>
<div type="wed"><p>On the 30th inst., by the Rev. Kenford, John Yardden to Miss Harriet Kenstead, all of Tuckville.</p>
</div>
</div>
<div type="article"><head>The Markets.</head>
<p>The schooner Ann, Capt. Cranford, arrived on Friday morning from Mount Bradwick with sugar and candles.</p>
<p>The loss is put at five hundred dollars, and there was no insurance.</p>
<p>A letter from Port Ashford says that the roads are impassable, and that tobacco is not to be had.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The market for salt is rather better, with sales of six tons at $24.</p>
<p>Mr. Samuel A. Walford was brought before the Mayor on the 17th ult., charged with stealing salt, and held to bail.</p>
<p>The steamer Susan, Capt. Ashham, arrived on Thursday morning from Norburg with cotton and wool. An inquest was held yesterday on the body of a man who died of apoplexy at the residence of Col. George S. Halwick. It is thought that nothing further will be done before the spring.</p>
<p>Amos S. Ashton was brought before the Mayor on the 3d ult., charged with stealing cotton, and fined $250. John S. Dunden was brought before the Mayor on the night of the 11th, charged with an assault on Elias R. Ockton, and fined $five.</p>
<p>The Council on Monday evening last agreed to the purchase of a burying ground.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>It is thought that nothing further will be done before the spring. The market for soap is firm, with sales of two tons at $twenty. The market for butter is dull, with sales of 64 barrels at $four.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>At the residence of Capt. Richard B. Hatherwell, on Monday, the 1st inst., a warehouse belonging to Judge John S. Garford was destroyed by fire. A letter from Mount Marwick says that the river is rising, and that salt is not to be had. At the hospital, on Friday morning, Mrs. Sarah M. Bradford, aged 19 years, was thrown from a wagon and much hurt. Tbe market for tobacco is very unsettled, with sales of ten barrels at $twelve. The attendance was small, owing to the weather.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Fire.</head>
<p>Lieut. George C. Thornley was brought before the Mayor on Sunday morning, charged with passing bad notes, and held to bail. Dr. John E. Radstead was brought before the Mayor on Monday evening last, charged with stealing salt, and fined $three. The Council at 9 o'clock on Tuesday took up the bill for a bridge at Whitbridge county.</p>
<p>An inquest was held on the 28th inst. on the body of a man who died of pneumonia at Marley Mills. The committec on Monday morning took up the price of corn. A letter from Bradburg says that the roads are impassable, and that flour is not to be had.</p>
<p>The Legislature on the night of the 6th agreed to a petition from Miss Mary Thornford. The Council on the 1st inst. took up the bill for a bridge at Bradville.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Judge William E. Bradham was brought before the Mayor yesterday, charged with fast driving, and fined $50. The market for cotton is unchanged, with sales of four barrels at $five. Near Norburg, on the 14th inst., Miss Harriet Shelham, aged 74 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>From Bradville.</head>
<p>Capt. John H. Fairford was brought before the Mayor on Wednesday morning, charged with fast driving, and sent on for trial. Much feeling was shown on both sides.</p>
<p>Nothing of the kind has been seen here for five years. The attendance was small, owing to the weather. Mr. Amos W. Caldton was brought before the Mayor on the night of the 2d, charged with fast driving, and sent on for trial. The committee on the 12th inst. reported upon the price of candles. The market for cotton is firm, with sales of twelve sacks at $forty.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on Sunday morning on the body of a man who died of typhoid fever in camp near Ashburg.</p>
<p>At Port Langbridge, on Monday, the 6th inst., Mrs. Margaret A. Caldton, aged 27 years, was thrown from a wagon and much hurt. The attendance was small, owing to the weather.</p>
<p>An inquest was held on Wednesday, the 4th inst. on the body of a man who died of consumption at the residence of Col. James C. Kenbridge. The Board of Trade on the night of the 4th reported upon the accounts of the alms-house.</p>
<p>A letter from Kenburg says that the dropsy is raging, and that corn is not to be had.</p>
</div>
<div type="advert"><p>For sale, two barrels of prime flour, just received. Apply to John C. Marton, Water street.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>On the 2d ult., at the residence of John H. Caldfield, a warehouse belonging to Lieut. Peter Stanton was destroyed by fire. Mr. Joseph T. Radley was brought before the Mayor on the 1st inst., charged with fast driving, and fined $18. Mrs. Matilda M. Caldfield was brought before the Mayor yesterday, charged with passing bad notes, and discharged.</p>
<p>The Council on Tuesday, the 21st inst. took up the claim of the widow of Judge Thomas J. Bradfield.</p>
<p>The packet Elizabeth, Capt. Elsford, arrived on the 28th inst. from Bradton county with corn and soap. On the 21st inst., a barn belonging to Mrs. Mary A. Ashbridge was broken open. The Legislature yesterday asked for time to consider a petition from Judge John B. Pemley.</p>
<p>A letter from Walburg says that the crops have failed, and that flour is not to be had. We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The market for salt is dull, with sales of two tons at $250.</p>
<p>The Legislature on Wednesday morning took up the claim of the widow of Capt. Reuben A. Kenbridge.</p>
<p>Richard B. Caldcroft on the 26th ult. took up the accounts of the alms-house. On Monday, the 2d inst., in this city, a dwelling belonging to Miss Frances Cranley was struck by lightning. Thomas W. Kenworth was brought before the Mayor on Tuesday morning, charged with passing bad notes, and fined $twenty.</p>
<p>A letter from Bradville says that the roads are impassable, and that flour is not to be had.</p>
</div>
<div type="advert"><p>The members of Stanmore Lodge are invited to attend at the Union Chapel at 2 o'clock.</p>
</div>
<div type="article"><head>From Garden county.</head>
<p>On the 30th inst., Mrs. Ann B. Bradton, aged 38 years, was thrown from a wagon and much hurt. On the night of the 14th, at Mount Norby, a stable belonging to Miss Mary Ockham was broken open. Mr. George E. Duncroft on the 3d ult. agreed to the tax on corn.</p>
<p>Mr. James A. Fairton, who died on the 1st inst., is said to have left three thousand dollars to the Union Chapel. A letter from Blackburg says that the roads are impassable, and that wool is not to be had.</p>
</div>
<div type="advert"><p>At Ashville, on the 17th ult., will be sold at auction the stable of the late Edward S. Stanton. Terms cash.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, on Monday morning, at the residence of James A. Caldton, of pneumonia, Mary, infant daughter of James and Mary Whitfleld, aged two months. Ockmore county papers please copy.</p>
</div>
<div type="obit"><p>Died, at the hospital, of consumption, Miss Ellen Dunford, in the 27th year of her age.</p>
</div>
<div type="obit"><p>At 11 o'clock on Saturday, Ann, infant daughter of Silas and Ann Duncroft, aged six months.</p>
<p>In camp near Bradburg, on Sunday morning, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for flour is dull, with sales of five sacks at $18.</p>
<p>On the 11th ult., a barn belonging to Dr. James M. Fairford was carried off by the freshet. An inquest was held on the 6th ult. on the body of a man who died of scarlet fcver at the hospital. The Canal Company on Wednesday evening last postponed the tax on coffee.</p>
<p>A letter from Port Marbridge says that the roads are impassable, and that salt is not to be had.</p>
</div>
<div type="notices"><div type="wed"><p>On Tuesday evening last, Richard C. Cranfield to Miss Susan Elswick, daughter of Capt. Henry Thornwell.</p>
<p>Walville papers please copy.</p>
</div>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>From Radburg.</head>
<p>The packet Ellen, Capt. Tuckford, arrived yesterday from Port Caldmore with coffee and lumber. The loss is put at twelve hundred dollars, and there was no insurance. Lieut. Henry Ashwell, who died on Sunday, the 4th inst., is said to have left twenty thousand dollars to the Kenford street Church. In camp near Thornwick Mills, a stable belonging to Mrs. Ann C. Norford was destroyed by fire.</p>
<p>The market for molasses is very unsettled, with sales of 64 barrels at $ten.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, at the hospital, on Saturday, the 2d inst., Mrs. Mary A. Ashwell, wife of Capt. William B. Whitbridge. The funeral will take place from the Caldford street Church at 10 o'clock on the 17th inst.</p>
</div>
<div type="obit"><p>Died, at the hospital, very suddenly, Mrs. Martha J. Cranford, in the 66th year of her age. The friends of the family are invited to attend, at Millbridge Mills, without further notice.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. William B. Bradham, deceased, will present them.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>In camp near Ashburg, at 9 o'clock on Tuesday, Capt. Henry J. Bradstead to Miss Adelia Norford, daughter of Col. John T. Dunford.</p>
<p>Bradcroft Mills papers please copy.</p>
</div>
<div type="wed"><p>Married, on Market street, at 11 o'clock on Monday, by the Rev. Dr. Pemwell, Major Daniel A. Hatherley, aged 38 years, and Miss Ellen Pemton.</p>
</div>
<div type="wed"><p>Married, on the 28th inst., by the Rev. Dr. Bradstead, Col. Charles E. Caldmore, aged 45 years, and Mrs. Ann Shelstead.</p>
</div>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Council on the 19th ult. rejected a petition from Mr. John C. Garby. An lnquest was held at 10 o'clock on Friday on the body of a man who died of pneumonia near Norcroft county. An inquest was held on Monday morning on the body of a man who died of pneumonia at Caldville.</p>
<p>A letter from Dunbridge Mills says that the crops have failed, and that sugar is not to be had.</p>
<p>The market for salt is firm, with sales of 250 barrels at $two.</p>
</div>
<div type="advert"><p>For sale, twelve boxes of prime lumber, just received. Apply to Capt. Joseph Dunford, Main street.</p>
</div>
<div type="advert"><p>Ockley's Balsam cures scarlet fever and apoplexy. John A. Fairton, aged 38, was given up to die.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The committee at 4 o'clock on Monday took up the price of sugar. The attendance was small, owing to the weather. On Monday evening last, on board the steamer Eliza, a stable belonging to Mr. Charles M. Ashfield was destroyed by fire. An inquest was held on Saturday, the 9th inst. on the body of a man who died of typhoid fever near Pemville.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 55 years. Inquire in this city.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>The members of Walford Lodge are invited to attend at the Pemden street Church at half-past 3 o'clock.</p>
</div>
<div type="advert"><p>Kencroft's Balsam cures consumption and consumption. Robert A. Norbridge, aged 27, was given up to die.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 58 years. Inquire at Bradburg.</p>
</div>
<div type="advert"><p>Lost, near Millville, on the 11th inst., a gold watch. The finder will be rewarded by Mrs. Elizabeth B. Whitham.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Mary E. Ockham, deceased, will present them.</p>
</div>
<div type="advert"><p>The members of Ashfield Lodge are invited to attend at the Meeting House at 9 o'clock.</p>
</div>
<div type="advert"><p>Strayed from Judge James H. Caldwick, at the residence of Thomas B. Fairley, on the 9th inst., a brindled cow, with a slit in one ear. I will give $72 to whoever brings it to me at Bradburg. Mr. John Norley.</p>
</div>
<div type="advert"><p>Broke out of the lot of Charles C. Walton, on the 2d inst., a brindled cow, with a white face. I will give $two to whoever brings it to me at Bradburg. Nathan H. Bradby.</p>
</div>
<div type="advert"><p>Broke out of the lot of Caleb T. Blackwell, at 3 o'clock on Tuesday, a spotted dog, with a white face. I will give $four to whoever brings it to me at Caldville. Dr. William E. Bradham.</p>
</div>
<div type="advert"><p>Strayed from Major George H. Tuckford, at the residence of Mr. Alonzo C. Tuckcroft, yesterday, a grey horse, latcly bought at Marburg. I will give $50 to whoever brings it to me at Mount Kenford. Charles Garley.</p>
</div>
</body></text>
</TEI>
